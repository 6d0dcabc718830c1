"""A second implementation to judge the product by: every world enumerated, in exact fractions.

It is written from the description of the case format, and imports nothing from the product.

    case = random_case(seed)            # or read_case(path): plain data, as in the YAML
    path = write_case(case)             # for the product
    oracle = Oracle(varied(case, unset=["E1"], parameters={"p0": "1/3"}))
    oracle.ratio(), oracle.posterior(), oracle.alone("E2"), oracle.posteriors()
"""
