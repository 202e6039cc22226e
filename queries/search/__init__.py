"""Plan and repair: choices put under the policy's own rules."""
