package com.spawnite.wiki.internal.kind.style;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SafeNames;
import com.spawnite.wiki.internal.path.SiteLayout;
import com.spawnite.wiki.internal.text.Messages;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Values;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Who a site is for, in which language, and how its kinds read. */
public final class Edition {
  private final boolean players;
  private final boolean twins;

  private final Messages messages;
  private final SiteLanguages languages;
  private final Map<String, KindStyle> styles;
  private final Map<EntryId, OutputPath> addresses = new HashMap<>();

  /** Makes the developers' edition. */
  public Edition(Map<String, KindStyle> styles, Messages messages, SiteLanguages languages) {
    this(false, true, styles, messages, languages);
  }

  private Edition(
      boolean players,
      boolean twins,
      Map<String, KindStyle> styles,
      Messages messages,
      SiteLanguages languages) {
    this.messages = messages;
    this.languages = languages;
    this.players = players;
    this.twins = twins;
    this.styles = new ConcurrentHashMap<>(styles);
  }

  /** Returns the players' edition of these entries. */
  public Edition forPlayers(Collection<EntryId> entries, boolean withTwins) {
    Edition edition = new Edition(true, withTwins, styles, messages, languages);
    Map<OutputPath, List<EntryId>> wanted =
        entries.stream().collect(Collectors.groupingBy(Edition::readableAddress));
    // A plain name's usual address is the readable one, so it keeps that in a clash.
    wanted.values().removeIf(ids -> ids.size() > 1);
    wanted.forEach((address, ids) -> edition.addresses.put(ids.get(0), address));
    return edition;
  }

  public SiteLanguages languages() {
    return languages;
  }

  public boolean isForPlayers() {
    return players;
  }

  public boolean hasTwins() {
    return twins;
  }

  public KindStyle styleOf(String kind) {
    return styles.computeIfAbsent(
        kind, name -> KindStyle.read(name, DataNode.quiet(null), messages));
  }

  /** Returns how a property reads; null where developers see it as the data has it. */
  public @Nullable PropertyStyle styleOf(String kind, String path) {
    PropertyStyle declared = styleOf(kind).properties().get(path);
    return declared == null && players ? PropertyStyle.plain(path).in(messages) : declared;
  }

  public OutputPath addressOf(EntryId id) {
    OutputPath readable = addresses.get(id);
    return readable != null ? readable : SiteLayout.entry(id);
  }

  private static OutputPath readableAddress(EntryId id) {
    String words = Words.title(id.name());
    String slug = SafeNames.slug(words);
    boolean keepsEveryLetter = SafeNames.keepsEveryLetter(slug, words);
    return SiteLayout.entry(keepsEveryLetter ? new EntryId(id.kind(), slug) : id);
  }

  /** Returns a value as it is shown: for players, without the noise of floating point. */
  public @Nullable Object rounded(@Nullable Object value) {
    return players ? Values.rounded(value) : value;
  }
}
