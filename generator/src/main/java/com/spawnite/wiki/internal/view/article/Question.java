package com.spawnite.wiki.internal.view.article;

import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.kind.style.CostRule;
import java.util.regex.Pattern;

/** What a relation answers, in the order in which players ask. */
enum Question {
  HOW_TO_GET_IT,
  WHAT_IT_DOES,
  WHAT_IT_IS_FOR;

  /** Matched against a relation's name, which is the same in every language. */
  private static final Pattern SOURCE =
      Pattern.compile(
          "(?i)(made|crafted|built|produced|dropped|sold|given|unlocked|revealed|found|obtained|evolves|upgrades|may come) "
              + "(by|from|of|in|on|at)|needs|requires|costs?");

  static Question of(Edge edge) {
    CostRule rule = (edge.isOwn() ? null : edge.node().kind().style().cost());
    if ((rule != null && rule.makes().contains(edge.word()))
        || SOURCE.matcher(edge.relation().name()).matches()) {
      return HOW_TO_GET_IT;
    }
    return edge.isOwn() || edge.relation().name().matches("(?i)unlocks|reveals")
        ? WHAT_IT_DOES
        : WHAT_IT_IS_FOR;
  }
}
