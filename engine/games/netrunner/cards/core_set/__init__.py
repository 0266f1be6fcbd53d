"""The 2012 Core Set."""
