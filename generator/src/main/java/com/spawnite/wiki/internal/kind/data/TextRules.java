package com.spawnite.wiki.internal.kind.data;

import com.spawnite.wiki.internal.expression.Budget;
import com.spawnite.wiki.internal.expression.ExpressionException;
import com.spawnite.wiki.internal.expression.Regex;
import com.spawnite.wiki.internal.format.DataNode;
import com.spawnite.wiki.internal.problem.Code;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** The {@code textRules}, which clean a game's own markup out of its texts. */
final class TextRules {
  private final List<Rule> rules = new ArrayList<>();
  private final Budget budget;

  private record Rule(Regex find, String with, DataNode setting) {}

  TextRules(DataNode setting, Budget budget) {
    this.budget = budget;
    for (DataNode rule : setting.items()) {
      rule.allowOnly(List.of("find", "with"));
      DataNode find = rule.get("find");
      DataNode with = rule.get("with");
      // A space is a value here, though it is blank.
      String regex =
          find.value() instanceof String text && !text.isEmpty()
              ? text
              : find.requiredText("give a regular expression");
      String replacement = with.value() instanceof String text ? text : with.text();
      try {
        if (regex != null) {
          rules.add(new Rule(new Regex(regex, budget), Objects.toString(replacement, ""), rule));
        }
      } catch (ExpressionException e) {
        find.report(Code.INVALID_EXPRESSION, String.valueOf(e.getMessage()), e.hint());
      }
    }
  }

  /** Applies each rule in turn. One that fails is reported, and is not tried again. */
  String clean(String key, String text) {
    String cleaned = text;
    for (Iterator<Rule> each = rules.iterator(); each.hasNext() && !budget.isSpent(); ) {
      Rule rule = each.next();
      try {
        cleaned = rule.find().replaceAll(cleaned, rule.with());
      } catch (ExpressionException e) {
        each.remove();
        rule.setting()
            .report(
                Code.INVALID_EXPRESSION,
                "this rule fails on the text \"" + key + "\": " + e.getMessage(),
                e.hint());
      }
    }
    return cleaned;
  }
}
