"""How each game looks, a folder each. `flipside.manifests` names its parts."""
