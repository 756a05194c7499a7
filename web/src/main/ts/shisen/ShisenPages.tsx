export function ShisenPages() {
  return <h1>Shisen-Sho</h1>;
}
