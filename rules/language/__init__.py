"""The rule language. `rewright.rules` exports it, and docs/rules.md explains it."""
