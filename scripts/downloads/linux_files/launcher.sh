#!/bin/sh
script=$$(readlink -f "$$0")
exec "$${script%/*}/runtime/python3" -m $module "$$@"
