package com.spawnite.wiki;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Tier;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.Problems;
import java.util.ArrayList;
import java.util.List;

/** Counts, and notes one by one, the entries that lack a page or a description. */
final class CoverageCheck {
  private CoverageCheck() {}

  static List<CheckResult.Coverage> run(Wiki wiki, Problems problems) {
    List<CheckResult.Coverage> coverage = new ArrayList<>();
    for (KindNode kind : wiki.kinds()) {
      List<EntryNode> own =
          kind.entries().stream()
              .filter(entry -> !entry.isMissingFromRegistry() && !entry.isStub())
              .filter(
                  entry ->
                      entry.tier() == Tier.GAME && entry.listed().origin().equals(wiki.primary()))
              .toList();
      int withPage = 0;
      int withDescription = 0;
      for (EntryNode entry : own) {
        if (entry.page() != null || entry.reference() != null) {
          withPage++;
        } else if (!entry.isEngine()) {
          problems.add(
              Code.MISSING_PAGE,
              entry.listed().place(),
              entry.id() + " has no page",
              "write " + entry.pagePath());
        }
        if (entry.description() != null) {
          withDescription++;
        } else {
          problems.add(
              Code.MISSING_DESCRIPTION,
              entry.listed().place(),
              entry.id() + " has no description",
              "add a description to its registration, or to its page's front matter");
        }
      }
      if (!own.isEmpty()) {
        coverage.add(new CheckResult.Coverage(kind.name(), own.size(), withPage, withDescription));
      }
    }
    return coverage;
  }
}
