"""How much is read. Each limit is far above what real collections need."""

MB = 1_000_000

DOCUMENT_SIZE = 100 * MB
"""Characters in one document, and bytes in a text file that is read as one."""

FILE_SIZE = 2000 * MB
"""Bytes in one file, and in all that one archive holds."""

EXPANSION = 200
"""How many times its own size an archive may unpack to. Prose packs about four times."""

FREE_EXPANSION = 50 * MB
"""What any archive may unpack to, however small it is."""

ARCHIVE_NESTING = 3
XML_NESTING = 256
HTML_NESTING = 2000
ENTITY_SIZE = 100
COLUMNS = 16_384

LINES = 20_000_000
"""In a CSV file, or in a text that is split into documents."""

CELLS = 50_000_000
"""Rows times columns of a table, empty cells included."""

SPARSE_CELLS = 5_000_000
"""The same for a table in which under 1% of the cells are filled."""
