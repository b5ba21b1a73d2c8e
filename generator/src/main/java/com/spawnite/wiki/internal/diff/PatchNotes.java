package com.spawnite.wiki.internal.diff;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.diff.Comparison.Concern;
import com.spawnite.wiki.internal.diff.EntryChange.Status;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.kind.style.Edition;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a comparison as Markdown that a designer would post. */
public final class PatchNotes {
  private static final int MOST_LINES = 40;
  private static final int MOST_USERS = 5;
  private static final List<Status> ORDER = List.of(Status.ADDED, Status.CHANGED, Status.REMOVED);

  private final Comparison comparison;
  private final @Nullable Wiki wiki;
  private final @Nullable Edition edition;
  private final Messages messages;
  private final ChangeLines lines;
  private final Map<List<String>, Integer> titleCounts = new HashMap<>();
  private final StringBuilder out = new StringBuilder();

  private PatchNotes(Comparison comparison, @Nullable Wiki wiki, Messages messages) {
    this.comparison = comparison;
    this.messages = messages;
    this.lines = new ChangeLines(this::name, messages);
    this.wiki = wiki;
    this.edition = wiki == null ? null : wiki.edition();
    comparison
        .changes()
        .forEach(change -> titleCounts.merge(kindAndTitle(change.id()), 1, Integer::sum));
  }

  public static String markdown(Comparison comparison, Messages messages) {
    return new PatchNotes(comparison, null, messages).write("notes.title");
  }

  /** Returns the notes as a page of the later version's wiki, linked to its entries. */
  public static String page(Comparison comparison, Wiki wiki) {
    return new PatchNotes(comparison, wiki, wiki.messages()).write("notes.whats-new");
  }

  /** Returns that page with a section for each version, given the changes that each brought. */
  public static String page(Map<String, Comparison> versions, Wiki wiki) {
    StringBuilder page = new StringBuilder("# " + wiki.messages().get("notes.whats-new") + "\n");
    versions.forEach(
        (label, changes) ->
            page.append("\n## ")
                .append(MarkdownText.escape(label))
                .append(page(changes, wiki).replaceFirst(".*", "").replace("\n##", "\n###")));
    return page.toString();
  }

  /**
   * Returns a list in Markdown for each entry of a wiki that any of the versions added or changed.
   */
  public static Map<EntryId, StringBuilder> histories(Map<String, Comparison> versions, Wiki wiki) {
    Map<EntryId, StringBuilder> lists = new HashMap<>();
    versions.forEach(
        (label, changes) -> {
          PatchNotes notes = new PatchNotes(changes, wiki, wiki.messages());
          for (EntryChange change : changes.changes()) {
            List<String> lines =
                change.status() != Status.CHANGED
                    ? List.of(wiki.messages().get("history." + change.status().word()))
                    : notes.details(
                        new EntryChange(
                            change.entry(),
                            change.status(),
                            change.fields(),
                            change.values(),
                            change.links(),
                            null));
            if (wiki.entry(change.id()) != null) {
              lines.forEach(
                  line ->
                      lists
                          .computeIfAbsent(change.id(), id -> new StringBuilder())
                          .append("- **")
                          .append(MarkdownText.escape(label))
                          .append(":** ")
                          .append(line)
                          .append('\n'));
            }
          }
        });
    return lists;
  }

  private List<String> details(EntryChange change) {
    List<String> all =
        lines.of(
            change, path -> edition == null ? null : edition.styleOf(change.id().kind(), path));
    return all.size() <= MOST_LINES
        ? all
        : Stream.concat(
                all.stream().limit(MOST_LINES),
                Stream.of(messages.count("notes.more", all.size() - MOST_LINES)))
            .toList();
  }

  private String write(String titleKey) {
    out.append("# ").append(messages.get(titleKey)).append("\n\n").append(summary()).append('\n');
    Map<Concern, List<EntryChange>> byConcern =
        grouped(comparison.changes(), comparison.usage()::concern);
    List<EntryChange> own = byConcern.getOrDefault(Concern.GAME, List.of());
    kinds(own, "##");
    guides(comparison.guides());
    if (own.size() < comparison.changes().size()) {
      heading("##", messages.get("notes.engine.used"));
      List<EntryChange> used = byConcern.getOrDefault(Concern.ENGINE_USED, List.of());
      out.append(used.isEmpty() ? "\n" + messages.get("notes.engine.none") + "\n" : "");
      kinds(used, "###");
    }
    if (byConcern.containsKey(Concern.ENGINE_UNUSED)) {
      heading("##", messages.get("notes.engine.other"));
      kinds(byConcern.get(Concern.ENGINE_UNUSED), "###");
    }
    return out.toString();
  }

  private void heading(String level, String text) {
    out.append('\n').append(level).append(' ').append(MarkdownText.escape(text)).append('\n');
  }

  private String summary() {
    List<Status> entries = comparison.changes().stream().map(EntryChange::status).toList();
    List<Status> guides = comparison.guides().stream().map(Comparison.GuideChange::status).toList();
    String both = (tally("count.entries", entries) + " " + tally("notes.guides", guides)).strip();
    return both.isEmpty() ? messages.get("notes.none") : both;
  }

  private String tally(String countKey, List<Status> statuses) {
    List<String> counts = new ArrayList<>();
    for (Status status : Status.values()) {
      int count = Collections.frequency(statuses, status);
      if (count > 0) {
        String counted =
            counts.isEmpty() ? messages.count(countKey, count) : messages.language().number(count);
        counts.add(messages.get("notes." + status.word(), counted));
      }
    }
    return counts.isEmpty() ? "" : String.join(", ", counts) + ".";
  }

  private void guides(List<Comparison.GuideChange> guides) {
    if (!guides.isEmpty()) {
      heading("##", messages.get("guides"));
      out.append('\n');
    }
    for (Status status : ORDER) {
      for (Comparison.GuideChange guide : guides) {
        if (guide.status() == status) {
          String title = MarkdownText.escape(guide.title());
          String address = "../" + Percent.encodePath(guide.path());
          boolean isLink = edition != null && status != Status.REMOVED;
          item(status, isLink ? "[" + title + "](" + address + ")" : title);
          out.append('\n');
        }
      }
    }
  }

  private void item(Status status, String name) {
    out.append("- ");
    if (status != Status.CHANGED) {
      out.append(messages.get("notes.entry." + status.word())).append(' ');
    }
    out.append("**").append(name).append("**");
  }

  private void kinds(List<EntryChange> changes, String level) {
    for (List<EntryChange> ofKind : grouped(changes, change -> change.id().kind()).values()) {
      String kind = ofKind.get(0).id().kind();
      KindNode shown = wiki == null ? null : wiki.kind(kind);
      boolean isGone = shown == null || shown.entries().isEmpty();
      heading(level, isGone ? comparison.pluralOf(kind, messages) : requireNonNull(shown).title());
      out.append('\n');
      for (Status status : ORDER) {
        ofKind.stream().filter(change -> change.status() == status).forEach(this::entry);
      }
    }
  }

  private void entry(EntryChange change) {
    EntryId id = change.id();
    item(change.status(), name(id));
    if (titleCounts.getOrDefault(kindAndTitle(id), 0) > 1
        && (edition == null || !edition.isForPlayers())) {
      out.append(" (").append(MarkdownText.escape(id.name())).append(')');
    }
    EntryNode shown = wiki == null ? null : wiki.entry(id);
    String description = (shown != null ? shown.entry() : change.entry().entry()).description();
    if (change.status() == Status.ADDED && description != null) {
      out.append(" — ").append(MarkdownText.escape(description));
    }
    out.append('\n');
    details(change).forEach(this::detail);
    if (comparison.usage().concern(change) == Concern.ENGINE_USED) {
      detail(usedBy(comparison.usage().users(id)));
    }
  }

  private void detail(String line) {
    out.append("  - ").append(line).append('\n');
  }

  private String usedBy(SortedSet<String> users) {
    if (users.isEmpty()) {
      return messages.get("notes.carried");
    }
    String named =
        users.stream().limit(MOST_USERS).map(MarkdownText::escape).collect(joining(", "));
    int others = users.size() - MOST_USERS;
    return messages.get(
        "notes.used-in", others > 0 ? named + " " + messages.count("notes.others", others) : named);
  }

  private String name(EntryId id) {
    // The versions may have been compared in another language than the page's.
    EntryNode shown = wiki == null ? null : wiki.entry(id);
    String title = (shown != null ? shown.title() : comparison.holding(id).titleOf(id)).strip();
    return edition != null && comparison.stillHas(id)
        ? MarkdownText.entryLink(id, title)
        : MarkdownText.escape(title);
  }

  private List<String> kindAndTitle(EntryId id) {
    return List.of(id.kind(), comparison.holding(id).titleOf(id));
  }

  static <K> Map<K, List<EntryChange>> grouped(
      List<EntryChange> changes, Function<EntryChange, K> key) {
    return changes.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
