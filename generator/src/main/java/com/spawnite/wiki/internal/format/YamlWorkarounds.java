package com.spawnite.wiki.internal.format;

import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.scanner.ScannerImpl;
import org.yaml.snakeyaml.tokens.Token;

/** Works around valid YAML that SnakeYAML refuses: the escape {@code \/}, and tabs as spacing. */
final class YamlWorkarounds {
  /** Unicode keeps this character for a program's own use. */
  private static final char MARK = 0xFDD0;

  private static final Pattern HIDDEN_SLASH = Pattern.compile("[0\\x00]" + MARK);

  private YamlWorkarounds() {}

  /** Puts an escape that the scanner knows in place of each {@code \/}, in quotes or not. */
  static String hideSlashes(String text) {
    return text.replace("\\/", "\\0" + MARK);
  }

  static String restoreSlashes(String scalar) {
    return scalar.indexOf(MARK) < 0 ? scalar : HIDDEN_SLASH.matcher(scalar).replaceAll("/");
  }

  /** Makes spaces of the tabs that neither stand in a value nor indent a block. */
  static String withoutSpacingTabs(String text, LoaderOptions options) {
    String spaced = text.replace('\t', ' ');
    StringBuilder out = new StringBuilder(spaced);
    Scanner scanner = new ScannerImpl(new YamlStringReader(spaced), options);
    int brackets = 0;
    try {
      while (!scanner.checkToken(Token.ID.StreamEnd)) {
        Token token = scanner.getToken();
        int start = token.getStartMark().getIndex();
        int indent = start;
        while (indent > 0 && spaced.charAt(indent - 1) == ' ') {
          indent--;
        }
        if (brackets == 0
            && start < text.length()
            && (indent == 0 || text.charAt(indent - 1) == '\n')) {
          copy(text, indent, start, out);
        }
        switch (token.getTokenId()) {
          case FlowMappingStart, FlowSequenceStart -> brackets++;
          case FlowMappingEnd, FlowSequenceEnd -> brackets--;
          case Scalar -> {
            String written = text.substring(start, token.getEndMark().getIndex());
            // The header of a block of text is no part of the text.
            int header = "|>".indexOf(text.charAt(start)) < 0 ? 0 : written.indexOf('\n') + 1;
            copy(text, start + header, start + written.stripTrailing().length(), out);
          }
          default -> {}
        }
      }
    } catch (YAMLException | IllegalArgumentException otherFault) {
      return text;
    }
    return out.toString();
  }

  private static void copy(String text, int start, int end, StringBuilder out) {
    for (int i = start; i < end; i++) {
      out.setCharAt(i, text.charAt(i));
    }
  }
}
