// The words for reading pictures, which are loaded with the reader.

import { worded } from "../words.js";

const english = {
  reading: "Reading the picture…",
  tooManyPixels: "This picture has more than the limit of {most} megapixels.",
  undecodable: "This picture is damaged, or of a kind that this browser cannot open.",
  markCorners: "Mark the corners",
  corners: "Corners…",
  cornersHelp: "Drag each circle onto a corner of the grid.",
  corner: "Corner {number}; the arrow keys move it",
  yourPicture: "Your picture",
  size: "Size",
  readIt: "Read it",
  picture: "Picture",
  pictureTitle: "Show the picture alone",
  compare: "Compare the reading with the picture. To change a clue, select its cells and type.",
  changeTo: "Change to {label}",
  keep: "Keep it",
  seen: "OK",
  mine: "Mark my own digits",
  mineHelp: "Tap each digit that you entered yourself. Tap it again to make it a given.",
  takeHandwriting: "Enter my handwriting",
  handwritingHelp: "Handwriting is only guessed at. Compare each digit with the picture.",
};

/** @type {typeof english} */
const spanish = {
  reading: "Leyendo la imagen…",
  tooManyPixels: "Esta imagen supera el límite de {most} megapíxeles.",
  undecodable: "Esta imagen está dañada, o es de un tipo que este navegador no abre.",
  markCorners: "Marcar las esquinas",
  corners: "Esquinas…",
  cornersHelp: "Arrastra cada círculo a una esquina de la cuadrícula.",
  corner: "Esquina {number}; las flechas la mueven",
  yourPicture: "Tu imagen",
  size: "Tamaño",
  readIt: "Leer",
  picture: "Imagen",
  pictureTitle: "Mostrar solo la imagen",
  compare: "Compara la lectura con la imagen. Para cambiar un dato, selecciona sus casillas y escribe.",
  changeTo: "Cambiar a {label}",
  keep: "Dejarlo así",
  seen: "Vale",
  mine: "Marcar mis dígitos",
  mineHelp: "Toca cada dígito que hayas puesto tú. Tócalo otra vez para que vuelva a ser un dato.",
  takeHandwriting: "Poner lo escrito a mano",
  handwritingHelp: "Lo escrito a mano solo se adivina. Compara cada dígito con la imagen.",
};

export const tell = worded(english, spanish);
