"""How good is this ranking?"""
