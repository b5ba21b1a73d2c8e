package com.spawnite.wiki.internal.graph.link;

import static java.util.Objects.requireNonNull;

import com.spawnite.wiki.internal.files.FileTree;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.place.SitePaths;
import com.spawnite.wiki.internal.kind.draft.Origin;
import com.spawnite.wiki.internal.path.Media;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.SourcePath;
import com.spawnite.wiki.internal.picture.Bitmaps;
import com.spawnite.wiki.internal.picture.PictureLooks;
import com.spawnite.wiki.internal.picture.PicturePath;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.problem.ProblemException;
import com.spawnite.wiki.internal.source.Source;
import com.spawnite.wiki.problem.Place;
import com.spawnite.wiki.problem.Problem;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the pictures of entries and kinds into the site, and cuts sprites from their sheets. A
 * picture's {@linkplain Bitmaps#look look} goes into its file's name, where the styles find it.
 * Safe to use from several threads.
 */
final class PictureFiles {
  private static final Pattern REGION =
      Pattern.compile(
          "#xywh=(?:pixel:)? *(\\d{1,6}), *(\\d{1,6}), *(\\d{1,6}), *(\\d{1,6})(&rotate)?");
  private static final Pattern CELL =
      Pattern.compile("#cell= *([1-9]\\d{0,3}), *(\\d{1,4}), *(\\d{1,5})");
  private static final int LARGEST_SHEET = 8192;

  /** A larger file is no icon, and is not read. */
  private static final int LARGEST_ICON_BYTES = 128 << 10;

  private final SourceFiles files;
  private final PictureLooks looks;
  private final Map<List<Object>, Optional<BufferedImage>> sheets = new ConcurrentHashMap<>();
  private final Map<List<Object>, Found> known = new ConcurrentHashMap<>();

  /** A picture, or else what is wrong with it. */
  record Found(@Nullable Target target, String written, String fault, String hint) {
    static Found at(OutputPath url, SourcePath path) {
      return new Found(new Target.Asset(url, null), path.value(), "", "");
    }

    Problem problem(String what, Place place) {
      return Code.MISSING_IMAGE.at(place, what + ", " + written + ", " + fault, hint);
    }
  }

  PictureFiles(SourceFiles files, PictureLooks looks) {
    this.files = files;
    this.looks = looks;
  }

  Found of(EntryNode entry) {
    Origin origin = entry.origin();
    return find(origin.source(), requireNonNull(entry.entry().image()), origin.place());
  }

  /** Looks from the game's folder, then beside the data, and then among the assets. */
  Found find(Source source, String written, Place data) {
    PicturePath picture = PicturePath.of(written);
    if (picture.isOnTheWeb()) {
      return new Found(new Target.External(written), written, "", "");
    }
    String fragment = picture.region();
    String beside = new SourcePath(data.file()).parent().value();
    for (String folder : List.of("", beside, source.pagesFolder().value(), "wiki", "public")) {
      SourcePath path = SourcePath.ROOT.resolve(folder + "/" + picture.file());
      if (path != null
          && Media.isPicture(path)
          && (source.files().isFile(path)
              || source.files().isFile(new SourcePath(path + fragment)))) {
        return known.computeIfAbsent(
            List.of(source, path, fragment), key -> publishable(read(source, path, fragment)));
      }
    }
    return missing(picture.file());
  }

  static Found missing(String written) {
    SourcePath path = new SourcePath(written);
    // Games often keep art as DDS or TGA. The path may then be right, and the format wrong.
    if (path.extension().isEmpty() || Media.isPicture(path)) {
      return new Found(
          null, written, "is not there", "give the path of an image from the game's folder");
    }
    String hint = "export it as PNG, WebP or SVG, and give that file's path";
    return new Found(null, written, "is in no format that browsers show", hint);
  }

  private Found read(Source source, SourcePath file, String fragment) {
    SourcePath path = new SourcePath(file + fragment);
    // A bundle holds each sprite already cut, under the name that has the fragment.
    FileTree.Item item = source.files().find(path);
    try {
      if (item == null) {
        return cut(source, file, fragment);
      }
      String ending = fragment.isEmpty() ? file.extension() : "png";
      String look =
          item.size() > LARGEST_ICON_BYTES || !List.of("png", "gif", "svg").contains(ending)
              ? ""
              : looks.of(source, path, ending);
      return look.isEmpty() && fragment.isEmpty()
          ? Found.at(requireNonNull(files.copyMedia(source, path)), path)
          : add(source, path, look + ending, null);
    } catch (ProblemException e) {
      return new Found(null, path.value(), e.problem().message(), e.problem().hint());
    }
  }

  private Found cut(Source source, SourcePath file, String fragment) {
    String written = file + fragment;
    Matcher region = REGION.matcher(fragment);
    Matcher cell = CELL.matcher(fragment);
    if (!region.matches() && !cell.matches()) {
      String hint = "give four whole numbers of pixels, as in #xywh=32,0,16,16";
      return new Found(null, written, "names no part of its sheet", hint);
    }
    Function<Object, Optional<BufferedImage>> decode =
        key -> Optional.ofNullable(Bitmaps.decode(source.files().read(file), LARGEST_SHEET));
    BufferedImage sheet = sheets.computeIfAbsent(List.of(source, file), decode).orElse(null);
    if (sheet == null) {
      String hint =
          "save the sheet as PNG, GIF or JPEG, at most " + LARGEST_SHEET + " pixels on a side";
      return new Found(null, written, "cannot be cut from its sheet", hint);
    }
    Matcher given = cell.matches() ? cell : region;
    int[] xywh =
        IntStream.rangeClosed(1, cell.matches() ? 3 : 4)
            .map(i -> Integer.parseInt(given.group(i)))
            .toArray();
    if (cell.matches()) {
      int columns = Math.max(1, sheet.getWidth() / xywh[0]);
      xywh = new int[] {xywh[2] % columns * xywh[0], xywh[2] / columns * xywh[1], xywh[0], xywh[1]};
    }
    if (xywh[2] == 0
        || xywh[3] == 0
        || xywh[0] + xywh[2] > sheet.getWidth()
        || xywh[1] + xywh[3] > sheet.getHeight()) {
      return new Found(
          null,
          written,
          "is not inside its sheet of %s×%s pixels".formatted(sheet.getWidth(), sheet.getHeight()),
          "give its left edge, its top edge, its width and its height, counted from 0");
    }
    BufferedImage sprite = sheet.getSubimage(xywh[0], xywh[1], xywh[2], xywh[3]);
    byte[] png = Bitmaps.png(fragment.endsWith("&rotate") ? Bitmaps.turnedRight(sprite) : sprite);
    String look = png.length > LARGEST_ICON_BYTES ? "" : Bitmaps.look(png, "png");
    return add(source, new SourcePath(written), look + "png", () -> png);
  }

  private Found add(
      Source source, SourcePath path, String ending, @Nullable Supplier<byte[]> sprite) {
    OutputPath url = SitePaths.media(source, path).withExtension(ending);
    return Found.at(files.copy(url, source, path, sprite), path);
  }

  private Found publishable(Found found) {
    SourceFiles.Refusal refusal = files.refusal(found.target());
    return refusal == null
        ? found
        : new Found(null, found.written(), refusal.why(), refusal.hint());
  }
}
