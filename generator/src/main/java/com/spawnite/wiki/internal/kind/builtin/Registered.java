package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.source.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One registration: a name in a registry, what it is registered as, and by whom. */
public record Registered(String name, DataNode data, Source origin) {
  public DataNode get(String key) {
    return data.get(key);
  }

  /** Returns all of it, but for the keys that any registration may have. */
  Map<String, @Nullable Object> ownData() {
    Map<String, @Nullable Object> own = new LinkedHashMap<>(data.object());
    own.keySet().removeAll(List.of("description", "wiki", "source", "$schema"));
    return own;
  }

  /** Returns something registered inside this one, under the name {@code plugin.name}. */
  Registered member(DataNode member) {
    return new Registered(name + "." + member.key(), member, origin);
  }
}
