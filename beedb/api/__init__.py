"""The only door to a database. It owns every transaction.

Its modules import what a call needs inside the call, so that a query waits for no other feature.
"""
