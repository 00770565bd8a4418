"""A module for each group of commands. Each imports the library inside its functions, so that --help is instant."""
