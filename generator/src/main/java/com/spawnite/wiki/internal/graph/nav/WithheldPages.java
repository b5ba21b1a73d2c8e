package com.spawnite.wiki.internal.graph.nav;

import com.spawnite.wiki.internal.files.Glob;
import com.spawnite.wiki.internal.path.SourcePath;
import java.util.ArrayList;
import java.util.List;

/** The files that a manual's own tool would not publish. */
public final class WithheldPages {

  private final List<Rule> drafts = new ArrayList<>(rules(List.of("_drafts/")));
  private final List<Rule> partials = new ArrayList<>();

  /** One line in the syntax of {@code .gitignore}. The last that matches decides. */
  private record Rule(Glob glob, boolean isException) {}

  public void addDrafts(List<String> patterns) {
    drafts.addAll(rules(patterns));
  }

  /** Adds files that are no pages, but that pages may include. */
  public void addPartials(List<String> patterns) {
    partials.addAll(rules(patterns));
  }

  /** Takes a path from the pages' folder. */
  public boolean isDraft(SourcePath path) {
    return matches(drafts, path);
  }

  public boolean isPartial(SourcePath path) {
    return matches(partials, path);
  }

  private static boolean matches(List<Rule> rules, SourcePath path) {
    boolean matches = false;
    for (Rule rule : rules) {
      matches = rule.glob.matchesOrHolds(path) ? !rule.isException : matches;
    }
    return matches;
  }

  private static List<Rule> rules(List<String> patterns) {
    List<Rule> rules = new ArrayList<>();
    for (String written : patterns.stream().flatMap(String::lines).toList()) {
      String line = written.replaceFirst("(^|\\s)#.*", "").strip();
      String pattern = line.replaceFirst("^!", "").replaceAll("\\[[^]]+]", "?").replace("\\", "");
      boolean isAnchored = pattern.replaceFirst("/$", "").contains("/");
      if (!pattern.isEmpty()) {
        rules.add(new Rule(new Glob(isAnchored ? pattern : "**/" + pattern), line.startsWith("!")));
      }
    }
    return rules;
  }

  /** Takes each page whose name or folder starts with an underscore as a partial. */
  public void addUnderscored() {
    addPartials(List.of("**/_*.{md,mdx}", "**/_*/**/*.{md,mdx}"));
  }
}
