package com.spawnite.wiki.internal.pipeline;

import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.graph.Content;
import com.spawnite.wiki.internal.kind.Catalog;
import com.spawnite.wiki.internal.kind.builtin.RegistryKind;
import com.spawnite.wiki.internal.kind.draft.Withheld;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import com.spawnite.wiki.internal.settings.KindDeclaration;
import com.spawnite.wiki.internal.settings.SettingsReader;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.internal.source.UnmatchedExcludes;
import com.spawnite.wiki.internal.text.Nearest;
import com.spawnite.wiki.internal.text.Words;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reports the rules of {@code wiki.yml} that should hide something, and match nothing. */
final class UnmatchedRules {
  private UnmatchedRules() {}

  static void report(Source primary, Catalog catalog, Content content, Problems problems) {
    Problems found = new Problems();
    UnmatchedExcludes.report(primary, primary.settings().get("exclude", found));
    for (KindDeclaration kind : primary.settings().kinds().values()) {
      if (kind.hides() && !kind.hasSource()) {
        checkKind(kind.written().reportingTo(found), catalog, content);
      }
    }
    // A preset hides what any of its games may have.
    String own = SettingsReader.place(primary.files()).file();
    found.sorted().stream()
        .filter(problem -> problem.place().file().equals(own))
        .forEach(problems::add);
  }

  private static void checkKind(DataNode declaration, Catalog catalog, Content content) {
    String name = declaration.key();
    Set<String> kinds =
        catalog.entries().stream()
            .map(listed -> listed.entry().id().kind())
            .collect(Collectors.toSet());
    boolean hasPages =
        content.pages().stream()
            .map(page -> page.address().names())
            .anyMatch(
                names ->
                    names.size() > 2
                        && HiddenContent.folderKey(names.get(1))
                            .equals(HiddenContent.folderKey(name)));
    if (kinds.contains(name)
        || !catalog.withheld().getOrDefault(name, Withheld.NOTHING).files().isEmpty()) {
      return;
    }
    Nearest nearest = new Nearest(kinds);
    String meant =
        Stream.of(name, Words.singular(name), Words.plural(name))
            .map(nearest::slipFor)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (meant != null
        && (!hasPages || HiddenContent.folderKey(meant).equals(HiddenContent.folderKey(name)))) {
      declaration.report(
          Code.UNCLEAR_HIDING,
          "there is no kind \"" + name + "\", so this hides nothing",
          "did you mean \"" + meant + "\"?");
    } else if (!hasPages
        && RegistryKind.ALL.stream().noneMatch(builtIn -> builtIn.name().equals(name))) {
      declaration.report(
          Code.UNKNOWN_ENTRY,
          "there is no " + name + ", so this hides nothing",
          "name a kind that has entries, or remove it");
    }
  }
}
