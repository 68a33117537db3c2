"""The tables, as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, Text

# Spellings are spread over buckets, so that a change makes other processes reread only a few.
BUCKETS = 64
RULES_BUCKET = -1

metadata = MetaData()

# A writer first gives its bucket a new stamp. That locks the bucket and tells other processes.
stamps = Table(
    "stamps",
    metadata,
    Column("bucket", Integer, primary_key=True, autoincrement=False),
    Column("stamp", BigInteger, nullable=False),
)

# A person's saved spelling, or a place's corrections.
spellings = Table(
    "spellings",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("bucket", Integer, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("katakana", Text, nullable=False),
)

# Each uploaded custom.yaml. The highest version is in force.
uploads = Table(
    "uploads",
    metadata,
    Column("version", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)
