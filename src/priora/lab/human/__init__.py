"""What do people make of a translation?"""
