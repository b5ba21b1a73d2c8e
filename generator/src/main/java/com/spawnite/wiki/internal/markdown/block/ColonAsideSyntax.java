package com.spawnite.wiki.internal.markdown.block;

import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.markdown.scan.SourceText;
import com.vladsch.flexmark.parser.block.BlockStart;
import org.jspecify.annotations.Nullable;

/** Starlight's and Docusaurus' {@code :::type[Title]{options}} or {@code :::type Title}. */
final class ColonAsideSyntax implements BlockSyntax {
  @Override
  public String triggers() {
    return ":";
  }

  @Override
  public @Nullable BlockStart tryStart(Line line) {
    String text = line.text();
    if (!text.startsWith(":::", line.start())) {
      return null;
    }
    int start = Chars.skipSpaces(text, Chars.skipRun(text, line.start(), ':'));
    if (start == line.end()) {
      return line.leaf(new Aside.End(line.rest(line.start())));
    }
    int end = Chars.skipWord(text, start, "-_");
    if (!Chars.isLetter(text.charAt(start)) || " \t\n[{".indexOf(Chars.at(text, end)) < 0) {
      return null;
    }
    String type = text.substring(start, end);
    SourceText title = title(line.rest(end));
    Aside.Fold fold = type.equals("details") ? Aside.Fold.CLOSED : Aside.Fold.NEVER;
    return line.leaf(new Aside(Aside.Form.COLONS, type, title.isEmpty() ? null : title, fold));
  }

  private static SourceText title(SourceText rest) {
    String text = rest.text();
    int options = text.startsWith("{") ? 0 : text.lastIndexOf("]{") + 1;
    boolean hasOptions = text.endsWith("}") && Chars.at(text, options) == '{';
    int end = hasOptions ? options : text.length();
    if (text.startsWith("[") && Chars.at(text, end - 1) == ']') {
      return rest.part(1, end - 1);
    }
    return rest.part(0, end);
  }
}
