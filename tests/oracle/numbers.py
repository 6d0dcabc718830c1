"""Numbers and states, as a case file writes them."""

import ast
import operator
import re
from fractions import Fraction

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def word(value):
    """A state's name, whether YAML loaded it as text, a truth value or a number."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def number(value, parameters):
    if isinstance(value, dict):
        return number(value["value"], parameters)
    text = re.sub(r"(?<=\d) (?=\d)", "", str(value)).replace(" in ", "/")
    text = re.sub(r"([\d.]+)%", r"(\1/100)", text)
    text = re.sub(r"^(\d+):(\d+)$", r"\1/(\1+\2)", text)

    def compute(tree):
        if isinstance(tree, ast.BinOp):
            return OPERATORS[type(tree.op)](compute(tree.left), compute(tree.right))
        if isinstance(tree, ast.Name):
            return number(parameters[tree.id], parameters)
        # From the digits as written, since the parser has already rounded them to a float.
        return Fraction(ast.get_source_segment(text, tree))

    return compute(ast.parse(text, mode="eval").body)
