"""Which sheets look like this one?"""
