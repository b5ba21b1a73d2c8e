package com.spawnite.wiki.api.internal;

import java.util.Locale;

/**
 * The media types of what a site holds. The JDK's own table differs between versions and systems.
 */
final class MediaTypes {
  private static final String TEXT = "; charset=utf-8";

  private MediaTypes() {}

  static String of(String fileName) {
    String extension = fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return switch (extension) {
      case "html", "css", "csv" -> "text/" + extension + TEXT;
      case "htm" -> "text/html" + TEXT;
      case "js", "mjs" -> "text/javascript" + TEXT;
      case "md", "mdx", "markdown" -> "text/markdown" + TEXT;
      case "txt", "yml", "yaml", "toml", "tsv" -> "text/plain" + TEXT;
      case "json", "xml", "pdf", "wasm", "zip" -> "application/" + extension;
      case "png", "apng", "gif", "webp", "avif", "bmp", "jpeg" -> "image/" + extension;
      case "jpg" -> "image/jpeg";
      case "svg" -> "image/svg+xml";
      case "ico" -> "image/x-icon";
      case "mp4", "webm" -> "video/" + extension;
      case "mov" -> "video/quicktime";
      case "ogv" -> "video/ogg";
      case "mp3" -> "audio/mpeg";
      case "m4a" -> "audio/mp4";
      case "oga", "opus" -> "audio/ogg";
      case "mkv" -> "video/x-matroska";
      case "ogg", "wav", "flac", "aac" -> "audio/" + extension;
      case "woff", "woff2", "ttf", "otf" -> "font/" + extension;
      case "vtt" -> "text/vtt" + TEXT;
      case "glb" -> "model/gltf-binary";
      default -> "application/octet-stream";
    };
  }
}
