"""Create the stamps, spellings and uploads."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    stamps = op.create_table(
        "stamps",
        sa.Column("bucket", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("stamp", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(stamps, [{"bucket": bucket, "stamp": 0} for bucket in range(-1, 64)])
    op.create_table(
        "spellings",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("bucket", sa.Integer, nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("katakana", sa.Text, nullable=False),
    )
    op.create_table(
        "uploads",
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
