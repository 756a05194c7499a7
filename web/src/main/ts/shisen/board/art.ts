type ShapeInk = "vermilion" | "teal" | "navy" | "ochre";
type BrushInk = "red" | "green" | "blue" | "black" | "gold" | "orange" | "pink" | "purple" | "brown" | "white";
export type Ink = ShapeInk | BrushInk | "line";

/** All that a tile draws in one ink, as SVG path data. */
export type Layer = [ink: Ink, path: string];

/** A drawing, an image's address, or text. */
export type Art = { layers: Layer[]; viewBox?: string } | { picture: string } | string;

/** Faces that match one another: mahjong's two groups, or any other by its number from 1. */
export type Group = "flower" | "season" | number;
