"""How good is this translation?"""
