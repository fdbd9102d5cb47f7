"""Random rule instances and modules, run on the executor and fed to passes."""
