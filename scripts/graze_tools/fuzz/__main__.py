import os
import sys

from graze_tools.fuzz.cli import main

# All is flushed. Python's own exit would flush again, and change the status if the log's disk is full.
os._exit(main(sys.argv[1:]))
