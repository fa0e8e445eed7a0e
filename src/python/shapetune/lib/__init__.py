"""The extension module, beside the libraries and the pack that it loads."""
