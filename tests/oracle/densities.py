"""Densities from their textbook formulas. These alone are floats, not exact fractions."""

from math import exp, gamma, log, pi, sqrt


def normal(x, mean, sd):
    return exp(-(((x - mean) / sd) ** 2) / 2) / (sd * sqrt(2 * pi))


def lognormal(x, meanlog, sdlog):
    return normal(log(x), meanlog, sdlog) / x


def student_t(x, location, scale, df):
    height = gamma((df + 1) / 2) / (gamma(df / 2) * sqrt(df * pi) * scale)
    return height * float(1 + ((x - location) / scale) ** 2 / df) ** float(-(df + 1) / 2)


def kernel(x, values, bandwidth):
    return sum(normal(x, value, bandwidth) for value in values) / len(values)


FAMILIES = {family.__name__: family for family in (normal, lognormal, student_t, kernel)}


def density(x, written, number):
    ((family, keys),) = written.items()
    read = {k: list(map(number, v)) if isinstance(v, list) else number(v) for k, v in keys.items()}
    return FAMILIES[family](number(x), **read)
