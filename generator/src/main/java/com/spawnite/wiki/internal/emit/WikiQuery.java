package com.spawnite.wiki.internal.emit;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Firsts;
import com.spawnite.wiki.internal.value.Plain;
import com.spawnite.wiki.problem.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The wiki as JSON, with the files of the pages that exist. */
public final class WikiQuery {
  private WikiQuery() {}

  /**
   * Returns {@code {overviewPath, kinds, entries}}, or throws a {@link ProblemException} for an
   * unknown kind.
   *
   * @param text keeps the entries whose name, kind or description contains it, in any case; in a
   *     further language also those whose title does
   * @param kind keeps one kind
   */
  public static Map<String, Object> json(Wiki wiki, @Nullable String text, @Nullable String kind) {
    KindNode only = kind == null ? null : kind(wiki, kind);
    String wanted = caseBlind(text);

    Set<KindNode> found = new HashSet<>();
    List<Object> entries = new ArrayList<>();
    for (EntryNode entry : wiki.entries()) {
      boolean byTitle =
          wiki.languages().isTranslation() && caseBlind(entry.title()).contains(wanted);
      if ((only == null || entry.kind().equals(only)) && (byTitle || matches(entry, wanted))) {
        found.add(entry.kind());
        entries.add(json(entry));
      }
    }
    Map<String, @Nullable Object> reply =
        Plain.object(
            "overviewPath", wiki.overview() == null ? null : wiki.overview().place().file());
    Stream<KindNode> kinds = WikiJson.kinds(wiki).stream().filter(found::contains);
    reply.put("kinds", kinds.map(WikiJson::kind).toList());
    reply.put("entries", entries);
    return reply;
  }

  /** Returns an entry, or throws a {@link ProblemException} that names the nearest. */
  public static EntryNode entry(Wiki wiki, EntryId id) {
    KindNode kind = kind(wiki, id.kind());
    EntryNode entry = wiki.entry(new EntryId(kind.name(), id.name()));
    if (entry != null) {
      return entry;
    }
    String name = new Nearest(kind.entries().stream().map(EntryNode::name).toList()).to(id.name());
    EntryId meant =
        name != null
            ? new EntryId(kind.name(), name)
            : Firsts.of(
                wiki.entries(), other -> other.name().equals(id.name()) ? other.id() : null);
    String hint =
        meant != null
            ? "did you mean \"" + meant + "\"?"
            : "query the kind %s for its entries; a new one goes into the game's registry first"
                .formatted(kind.name());
    throw new ProblemException(
        Code.NO_SUCH_ENTRY, Place.of(id.toString()), "there is no such entry", hint);
  }

  private static KindNode kind(Wiki wiki, String name) {
    KindNode kind = wiki.kind(name);
    if (kind != null) {
      return kind;
    }
    List<String> names = WikiJson.kinds(wiki).stream().map(KindNode::name).sorted().toList();
    String all =
        names.isEmpty() ? "this wiki has no entries" : "the kinds are: " + String.join(", ", names);
    String nearest = new Nearest(names).hint(name, "");
    throw new ProblemException(
        Code.UNKNOWN_KIND, Place.of(name), "there is no such kind", (nearest + " " + all).strip());
  }

  private static Object json(EntryNode entry) {
    Map<String, @Nullable Object> json = WikiJson.entry(entry);
    PageNode page = entry.ownOrManualPage();
    if (page != null && page.role() != PageNode.Role.BODY) {
      json.put("pagePath", page.place().file());
    }
    return json;
  }

  private static boolean matches(EntryNode entry, String wanted) {
    return caseBlind(entry.name()).contains(wanted)
        || caseBlind(entry.kind().name()).contains(wanted)
        || caseBlind(entry.description()).contains(wanted);
  }

  private static String caseBlind(@Nullable String text) {
    return text == null ? "" : Words.composed(text).toLowerCase(Locale.ROOT);
  }
}
