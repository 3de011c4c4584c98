"""Which elements of a claim does each document show?"""
