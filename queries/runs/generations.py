"""The generations of the client that a config suits, by the catalog's client_generations."""

from collections.abc import Collection

from ...engine.policy.contract import ClientGeneration
from ...engine.policy.in_effect import Policy
from ...facts.client.config import ClientConfig


def generations_for(config: ClientConfig, policy: Policy) -> dict[str, ClientGeneration]:
    """Return the generations that take all the keys of a config, by name."""
    generations = policy.values.client_generations
    taken = {name: _keys_of(generation) for name, generation in generations.items()}
    used = {key for keys in taken.values() for key in keys if config.gives(key)}
    return {name: generation for name, generation in generations.items() if used <= taken[name]}


def generation_of(config: ClientConfig | None, policy: Policy) -> set[str]:
    """Return the name of the one generation that a config suits, or nothing if it suits several or none."""
    names = set(generations_for(config, policy)) if config else set()
    return names if len(names) == 1 else set()


def likely_generations(base: ClientConfig, pilots: Collection[str], policy: Policy) -> list[ClientGeneration]:
    """Return those that the base config suits. If some of them ran the pilots, only those are left."""
    suited = generations_for(base, policy) or policy.values.client_generations
    return [suited[name] for name in suited if name in pilots] or list(suited.values())


def _keys_of(generation: ClientGeneration) -> set[str]:
    keys = {f"{parent}.{name}".lstrip(".") for parent, names in generation["keys"].items() for name in names}
    return {*keys, generation["count_key"]}
