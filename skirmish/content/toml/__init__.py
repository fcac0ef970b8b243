"""Reading typed TOML, with every mistake placed."""
