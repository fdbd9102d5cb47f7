"""The reasoning that `prove` and `check` share: when two element terms are equal."""
