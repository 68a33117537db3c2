"""The tables, as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, Text, column, table

REVISION = "1"
# Owners are spread over buckets, so that writers seldom wait for each other.
BUCKETS = 64
RULES_BUCKET = -1

metadata = MetaData()
alembic_version = table("alembic_version", column("version_num"))

# A writer first gives its bucket a new stamp. That locks the bucket.
# A new stamp on the rules' bucket also tells other processes to reload.
stamps = Table(
    "stamps",
    metadata,
    Column("bucket", Integer, primary_key=True, autoincrement=False),
    Column("stamp", BigInteger, nullable=False),
)

# A person's saved spelling, or a place's corrections and settings.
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
