"""The text of ``.lp`` files as parts, notes, clauses and their dependency graph; the ``@`` functions."""
