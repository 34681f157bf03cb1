import sys

from graze_tools.fuzz.cli import main

sys.exit(main(sys.argv[1:]))
