"""The only code that grounds or searches."""
