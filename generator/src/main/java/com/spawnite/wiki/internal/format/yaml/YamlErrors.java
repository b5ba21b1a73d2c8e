package com.spawnite.wiki.internal.format.yaml;

import com.spawnite.wiki.internal.format.DataFiles;
import com.spawnite.wiki.internal.format.ParseContext;
import com.spawnite.wiki.internal.problem.ProblemException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Says what a YAML parser's complaints mean to someone who edits the file. */
final class YamlErrors {
  private static final Pattern QUOTED =
      Pattern.compile("(?:: |- |[\\[{,]) *+(\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^']++|'')*+')");

  private YamlErrors() {}

  private static int lineOf(String text, int at) {
    return (int) text.chars().limit(at).filter(c -> c == '\n').count() + 1;
  }

  static ProblemException explain(
      MarkedYamlEngineException failure, String text, ParseContext context) {
    String cause = failure.getContext() + ": " + failure.getProblem();
    Mark at = failure.getProblemMark().orElseThrow();
    Mark start = failure.getContextMark().orElse(at);
    String message = "this line does not fit the indentation or the quotes around it";
    String hint = "line it up with its siblings, and put a value that has quotes in it in quotes";
    // An open quote takes all up to the next one, and the parser stumbles only there.
    for (Matcher value = QUOTED.matcher(text); value.find(); ) {
      if (value.group(1).contains("\n") && lineOf(text, value.end()) == at.getLine() + 1) {
        return context.syntax(
            lineOf(text, value.start(1)), 0, "this quote is never closed", "add the closing quote");
      }
    }
    if (cause.contains("TAB")) {
      message = "a tab is used for spacing";
      hint =
          "YAML is indented with spaces. If this is OpenRA's MiniYAML, which is not read, "
              + DataFiles.EXPORT_A_DUMP;
    } else if (cause.contains("mapping values are not allowed")) {
      message = "a colon and a space stand inside a value";
      hint = "put the value in quotes, or correct this line's indentation";
    } else if (cause.contains("cannot start any token") || cause.contains("scanning an a")) {
      message = "a value starts with a character that YAML reserves";
      hint = "put the value in quotes";
    } else if (cause.contains("escape")) {
      message = "a backslash starts no known escape";
      hint = "use single quotes, or write a backslash as \\\\";
    } else if (cause.contains("quoted scalar")) {
      at = start;
      message = "this quote is never closed";
      hint = "add the closing quote";
    } else if (cause.contains("simple key")) {
      at = start;
      message = "a colon is missing on this line";
      hint = "write name: value, with a space after the colon";
    } else if (cause.contains("flow")) {
      at = start;
      message = "what opens here lacks a comma or its closing bracket";
      hint = "close each [ and {, and put a value that holds , [ or { in quotes";
    } else if (!cause.contains("block") && !cause.contains("document start")) {
      message = ParseContext.phrase(failure.getProblem());
      hint = "put the value in quotes";
    }
    return context.syntax(at.getLine() + 1, at.getColumn() + 1, message, hint);
  }

  static ProblemException unprintable(String text, ParseContext context) {
    int at = 0;
    while (at < text.length() && StreamReader.isPrintable(text.codePointAt(at))) {
      at = text.offsetByCodePoints(at, 1);
    }
    return context.syntax(
        lineOf(text, at),
        at - text.lastIndexOf('\n', at - 1),
        "a control character stands here, which YAML does not allow",
        "remove it, or save the file as UTF-8 text");
  }
}
