"""Heavy work, and the processes that do it.

Those processes import this package, so it leaves out the database and the chat libraries.
"""
