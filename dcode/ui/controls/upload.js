export const LARGEST_UPLOAD = 5e6; // a bigger message would cut the connection to Python

/** A file that someone has chosen, as text that a gesture can carry. */
export function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split("base64,")[1] ?? "");
    reader.readAsDataURL(file.slice(0, LARGEST_UPLOAD));
  });
}
