package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.api.Entry;
import com.spawnite.wiki.api.World;
import java.util.List;

final class AvatarKind extends RegistryKind {
  AvatarKind(Registries registries) {
    super("avatar", Registry.AVATARS, registries);
  }

  @Override
  public List<Entry> list(World world) {
    return each((avatar, entry) -> entry.properties(avatar.ownData()));
  }
}
