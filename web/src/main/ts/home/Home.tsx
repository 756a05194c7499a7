export function Home() {
  return <h1>Tsume</h1>;
}
