"""The generated files: proofs/ and docs/library.md. `python -m rewright.verify.certificates` has the commands."""
