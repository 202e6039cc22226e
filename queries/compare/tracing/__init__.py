"""Runs rules on one sample of some numbers, and finds all other values for which the run is the same.

A stratified program learns of a number only by comparing it. So where every comparison that one run made
comes out the same, the same atoms are derived. The comparisons are then made for millions of values at once.
"""
