import type { Viewport } from 'next';
import type { ReactNode } from 'react';
import '../styles/index.css';

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#fbefd7' },
    { media: '(prefers-color-scheme: dark)', color: '#261a22' },
  ],
};

export default function Layout({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
