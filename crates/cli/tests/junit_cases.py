"""Prints each case of a JUnit report, as a parser that is not ours reads it."""

import sys
from xml.etree import ElementTree

for case in ElementTree.parse(sys.argv[1]).iter("testcase"):
    print(f"{case.get('name')}: {case[0].tag}")
