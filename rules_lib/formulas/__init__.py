"""The formulas behind the odds, derived by sympy. The browser gets them already typeset."""

__all__: list[str] = []
