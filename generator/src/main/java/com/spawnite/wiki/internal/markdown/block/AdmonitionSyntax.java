package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.AsideKinds;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.parser.block.BlockStart;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** MkDocs' {@code !!! type "Title"}, and its folding {@code ???} and {@code ???+}. */
final class AdmonitionSyntax implements BlockSyntax {
  private static final Set<String> PLACEMENTS = Set.of("", "inline", "inline end");

  @Override
  public String triggers() {
    return "!?";
  }

  @Override
  public @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    Aside.Fold fold;
    if (text.startsWith("!!!", line.start())) {
      fold = Aside.Fold.NEVER;
    } else if (text.startsWith("???", line.start())) {
      fold = Chars.at(text, line.start() + 3) == '+' ? Aside.Fold.OPEN : Aside.Fold.CLOSED;
    } else {
      return null;
    }
    int start = Chars.skipSpaces(text, line.start() + (fold == Aside.Fold.OPEN ? 4 : 3));
    int end = Chars.skipWord(text, start, "-_");
    if (!Chars.isLetter(Chars.at(text, start)) || !Chars.isWhitespace(Chars.at(text, end))) {
      return null;
    }
    String type = text.substring(start, end);
    SourceText rest = line.rest(end);
    int quote = rest.text().indexOf('"');
    int last = rest.text().length() - 1;
    SourceText title = rest;
    if (quote >= 0 && quote < last && rest.text().endsWith("\"")) {
      title = rest.part(quote + 1, last);
    } else if (PLACEMENTS.contains(rest.text())) {
      title = null;
    } else if (AsideKinds.of(type) == null) {
      // "!!! Watch out" is a sentence.
      return null;
    }
    return line.open(
        new IndentedParser(new Aside(Aside.Form.ADMONITION, type, title, fold)), line.end());
  }
}
